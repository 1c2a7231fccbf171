// Rows to fill in. A use of one shows at once, and waits in a queue until the server has acknowledged it: of two reports
// that arrive together Streamlit can drop the first, so each report carries all that is still waiting.
const PAUSE_MS = 350 // longer than a double tap, whose second half must not land on whatever comes after the card
const AGAIN_MS = 2000
const CARD = "ft-together"
const BOXES = "input:not([type=file]), textarea, select"
const CONTROLS = "[data-choice], input, textarea, select, button"

const messageBox = () => document.querySelector(":--message-box")
const rowOf = (element) => element.closest("[data-path]")
const rows = (view) => [...view.querySelectorAll(".ft-fill[data-path]")]
const choices = (row) => [...row.querySelectorAll("[data-choice]")]
const isChosen = (choice) => choice.ariaChecked === "true"
const wayIn = (row) => row?.querySelector(`:is(${CONTROLS}):not([tabindex="-1"])`)

// Elements stay, so that focus, scrolling and half-typed words outlive a redrawing.
function morph(old, fresh) {
  if (!old.tagName) return void (old.data !== fresh.data && (old.data = fresh.data))
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name)
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value)
  morphChildren(old, fresh)
}

function morphChildren(old, fresh) {
  const kind = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`
  const spare = new Map()
  for (const node of old.childNodes) spare.set(kind(node), [...(spare.get(kind(node)) ?? []), node])
  const wanted = [...fresh.childNodes]
    .filter((node) => node.tagName || node.data.trim() || !fresh.querySelector(":scope > [data-key]"))
    .map((node) => [spare.get(kind(node))?.shift(), node])
  for (const node of [...spare.values()].flat()) node.remove()
  wanted.forEach(([kept, node], place) => {
    if (kept) morph(kept, node)
    if (old.childNodes[place] !== (kept ?? node)) old.insertBefore(kept ?? node, old.childNodes[place] ?? null)
  })
}

// What the server has said, with what it has not heard yet on top.
function draw(state) {
  const { view, queue } = state
  const fresh = Object.assign(document.createElement("template"), { innerHTML: state.data.html.trim() })
  morphChildren(view, fresh.content)
  for (const row of rows(view)) {
    const last = queue.findLast((one) => one.path === row.dataset.path)
    const box = row.querySelector(BOXES)
    if (box && !box.unsent && !last && box.value !== box.dataset.value) box.value = box.dataset.value
    if (last) for (const choice of choices(row)) choice.ariaChecked = shows(last, choice)
    row.classList.toggle("ft-sending", last?.does === "attach")
    if (state.tooLarge === row.dataset.path) row.querySelector(".ft-trouble").textContent = state.data.tooLarge
    const group = [...row.querySelectorAll(".ft-options > *")]
    const stop = group.find((one) => one === document.activeElement) ?? group.find(isChosen) ?? group[0]
    for (const choice of group) choice.tabIndex = choice === stop ? 0 : -1
  }
}

function shows(sent, choice) {
  const kind = choice.dataset.choice
  if (sent.does === "tick") return kind === "none" ? !sent.many.length : kind === "tick" && sent.many.includes(choice.value)
  return sent.does === kind && (kind === "unknown" || sent.text === choice.value)
}

// Through the card, which is there whether or not it shows. Nothing after a file, so that no report holds two.
function report(state) {
  const card = window.formtalkFilling[CARD]
  clearTimeout(state.timer)
  if (!state.view.isConnected) state.queue = state.queue.filter((one) => !card.data.received.includes(one.id))
  if (!state.queue.length || !card.view.isConnected) return
  const upTo = state.queue.findIndex((one) => one.does === "attach") + 1 || undefined
  const batch = state.queue.slice(0, upTo)
  const last = batch.at(-1)
  const isUploading = last.does === "attach" && state.reported === last.id && performance.now() < state.uploadedBy
  if (last.content !== null && !isUploading && !(state.reported === last.id && document.querySelector(":--running"))) {
    card.tell("sent", batch)
    Object.assign(state, { reported: last.id, uploadedBy: performance.now() + (last.content?.length ?? 0) / 50 })
  }
  state.timer = setTimeout(report, AGAIN_MS, state)
}

function send(state, sent, pause = PAUSE_MS) {
  const queued = { id: `${state.prefix}.${++state.count}`, draft: state.data.draft, ...sent }
  state.queue.push(queued)
  state.tooLarge = null
  clearTimeout(state.timer)
  state.timer = setTimeout(report, pause, state)
  draw(state)
  return queued
}

function choose(state, choice) {
  const row = rowOf(choice)
  const [path, kind] = [row.dataset.path, choice.dataset.choice]
  if (kind === "tick") {
    const many = choices(row).filter((one) => one.dataset.choice === "tick" && isChosen(one) !== (one === choice))
    send(state, many.length ? { does: "tick", path, many: many.map((one) => one.value) } : { does: "clear", path })
  } else send(state, { does: kind === "none" ? "tick" : kind, path, text: choice.value, many: [] })
}

function write(state, box) {
  if (!box.unsent) return
  box.unsent = false
  send(state, { does: "write", path: rowOf(box).dataset.path, text: box.value })
}

function attach(state, input) {
  const { path } = rowOf(input).dataset
  const fitting = [...input.files].filter((file) => file.size <= state.data.mostBytes)
  for (const file of fitting) {
    const queued = send(state, { does: "attach", path, text: file.name, content: null })
    const reader = new FileReader()
    reader.onloadend = () => {
      queued.content = reader.result?.split(",")[1] ?? "" // the server says that nothing is no photo
      report(state)
    }
    reader.readAsDataURL(file)
  }
  if (fitting.length < input.files.length) draw(Object.assign(state, { tooLarge: path }))
  input.value = ""
}

function step(state, row, by) {
  const all = rows(state.view)
  const next = wayIn(all[all.indexOf(row) + by]) ?? (by > 0 && state.view.querySelector("footer button"))
  if (next) next.focus()
}

// Arrows only move: choosing on the way would store, and could close the card on, an answer that nobody meant.
function pressed(state, event) {
  const { key, target } = event
  const row = rowOf(target)
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return
  if (target.matches(BOXES)) {
    if (key !== "Enter" || !target.matches("input")) return
    write(state, target)
    step(state, row, 1)
  } else if (target.matches("[data-choice]")) {
    const all = choices(row)
    const forth = getComputedStyle(row).direction === "rtl" ? "ArrowLeft" : "ArrowRight"
    if (key === "ArrowLeft" || key === "ArrowRight") all[all.indexOf(target) + (key === forth ? 1 : -1)]?.focus()
    else if (key === "ArrowDown" || key === "ArrowUp") step(state, row, key === "ArrowDown" ? 1 : -1)
    else if (key === "End") state.view.querySelector("footer button")?.focus()
    else if (/^\d$/.test(key) && !event.repeat) {
      const numbered = all.some((one) => /^\d/.test(one.textContent))
      const choice = numbered ? all.find((one) => one.textContent.match(/^\d+/)?.[0] === key) : all[key - 1]
      if (choice) choose(state, choice)
      if (choice?.role === "radio") step(state, row, 1)
    } else return void (/^\p{L}$/u.test(key) && messageBox()?.focus())
  } else return
  event.preventDefault()
}

function watch(state) {
  const { view } = state
  view.addEventListener("input", (event) => (event.target.unsent = event.target.matches(BOXES)))
  view.addEventListener("focusout", (event) => event.target.isConnected && write(state, event.target))
  view.addEventListener("change", ({ target }) => (target.type === "file" ? attach : write)(state, target))
  view.addEventListener("keydown", (event) => pressed(state, event))
  view.addEventListener("click", (event) => {
    const button = event.target.closest("button")
    if (!button) return
    for (const box of view.querySelectorAll(BOXES)) write(state, box)
    const many = rows(view).map((row) => row.dataset.path)
    if (button.dataset.choice) choose(state, button)
    else send(state, { does: button.dataset.does, path: rowOf(button)?.dataset.path ?? "", many }, 0)
  })
  // Shift+Tab from the message box leads to the open question, not to the end of a long card.
  view.addEventListener("focusin", ({ target, relatedTarget }) => {
    const byKey = relatedTarget === messageBox() && target.matches(":is(button, [type=file]):focus-visible")
    if (byKey && view.querySelector(".ft-together")) wayIn(view.querySelector(".ft-current"))?.focus()
  })
  // Saving now would save the draft without what is still on its way.
  const early = (event) => view.isConnected && state.queue.length && event.target.closest?.(".st-key-ft-save button")
  window.addEventListener("click", (event) => early(event) && event.stopImmediatePropagation(), true)
  if (state.data.key !== CARD) return
  const height = () => view.isConnected && document.body.style.setProperty("--ft-card-height", `${view.offsetHeight}px`)
  new ResizeObserver(height).observe(view)
}

// Only the rows scroll, never the page.
function bringIntoView(row) {
  const box = row?.closest(".ft-rows")
  if (!box) return
  const [inner, outer] = [row.getBoundingClientRect(), box.getBoundingClientRect()]
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - box.clientHeight / 3
}

export default function ({ data, parentElement, setTriggerValue }) {
  const states = (window.formtalkFilling ??= {})
  if (states[data.key]?.data.draft !== data.draft) {
    states[data.key]?.view.replaceChildren() // the next person at a shared tablet gets nothing of the last one's
    states[data.key]?.view.remove()
    states[data.key]?.queue.splice(0)
    const prefix = Math.random().toString(36).slice(2)
    watch((states[data.key] = { data, prefix, count: 0, queue: [], view: document.createElement("div") }))
  }
  const state = states[data.key]
  const { view } = state
  const isNew = view.parentNode !== parentElement
  if (isNew) parentElement.append(view)
  const heard = state.queue.filter((one) => data.received.includes(one.id))
  const [card, focused] = [view.firstElementChild, view.querySelector(":focus-visible")]
  const asked = view.querySelector(".ft-current")
  Object.assign(state, { data, tell: setTriggerValue, queue: state.queue.filter((one) => !heard.includes(one)) })
  draw(state)
  if (heard.some((one) => one.does === "attach")) report(state)
  else if (isNew) Object.values(states).forEach(report) // a server that has restarted draws the page from nothing

  // The rows move by themselves only when no finger is on its way to one.
  const current = view.querySelector(".ft-current")
  const ending = heard.some((one) => ["all", "on", "done"].includes(one.does))
  const wanted = (ending && view.querySelector(".ft-fill:has(.ft-trouble:not(:empty))")) || current
  const moved = card !== view.firstElementChild || ending || (current !== asked && !heard.length)
  if ((moved || isNew) && !state.queue.length) bringIntoView(wanted)
  if (focused && (ending || !focused.isConnected)) (wayIn(wanted) ?? messageBox())?.focus()
  if (isNew && data.key === "ft-opened-out") {
    view.scrollIntoView({ block: "nearest" })
    if (document.activeElement === document.body) wayIn(current ?? rows(view)[0])?.focus({ preventScroll: true })
  }
  return () => data.key === "ft-opened-out" && setTimeout(() => view.isConnected || document.querySelector(":--main")?.scrollTo(0, 0))
}
