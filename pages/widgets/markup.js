// Shows HTML that the server has already escaped, and reports clicks on its [data-action] buttons.
const messageBox = () => document.querySelector(":--message-box")
const parsed = (html) => document.createRange().createContextualFragment(html)

const hasMouse = () => matchMedia("(pointer: fine)").matches

// The box is drawn after the chat, and a card goes after it. The focus is only taken if nothing else has it.
function startTyping(view, tries = 20) {
  if (!view.querySelector(hasMouse() ? ".ft-log" : ".ft-log[data-typing]")) return // a keyboard would cover the buttons
  if (document.querySelector(".ft-framed") && !document.hasFocus()) return // the keyboard is the outer page's
  const isEarly = !messageBox() || (view.querySelector("[data-typing]") && document.querySelector(".ft-together"))
  if (isEarly && tries) setTimeout(startTyping, 100, view, tries - 1)
  else if (document.activeElement === document.body) messageBox()?.focus({ preventScroll: true })
}

// Once for a page. Android then fits the chat above its keyboard, and does not push the question off the top.
function prepareForTyping(shared) {
  if ("hasAnswered" in shared) return
  shared.hasAnswered = false
  document.querySelector("meta[name=viewport]").content += ", interactive-widget=resizes-content"
  const note = ({ target }) => (shared.hasAnswered = Boolean(target.closest?.("[data-tap], .ft-together")))
  document.addEventListener("click", note, true)
}

// The box gets the focus as a chat opens, and when a tapped answer leads to a typed one. It gives way to a new card.
function followQuestion(view, before) {
  const log = view.querySelector(".ft-log")
  if (!log) return
  const [shared, now] = [(window.formtalk ??= {}), log.dataset]
  prepareForTyping(shared)
  const isNew = !before || before.at?.split(".")[0] !== now.at?.split(".")[0]
  if (isNew || (shared.hasAnswered && "typing" in now && now.at !== before.at)) setTimeout(startTyping, 0, view)
  if (now.at !== before?.at && !("card" in now)) shared.hasAnswered = false
  if ("card" in now && !(before && "card" in before) && !hasMouse() && !messageBox()?.value) messageBox()?.blur()
}

const drawnAgain = (view, data) => [...view.querySelectorAll("[data-action]")].find((one) => JSON.stringify(one.dataset) === data)

// A dialog hands the focus back to the button that opened it, which by then may have been drawn anew, or be gone.
function keepFocusAfterDialog(view, button, byKey) {
  const shared = (window.formtalk ??= {})
  shared.dialogs?.disconnect()
  if (!byKey) return
  let wasOpen = false
  const handBack = () => (drawnAgain(view, JSON.stringify(button.dataset)) ?? messageBox())?.focus()
  shared.dialogs = new MutationObserver(() => {
    if (view.closest("[inert]")) return void (wasOpen = true)
    if (!wasOpen) return
    shared.dialogs.disconnect()
    requestAnimationFrame(() => document.activeElement === document.body && handBack())
  })
  shared.dialogs.observe(document.body, { attributeFilter: ["inert"], subtree: true })
}

// A card gives up as much height as urgent words take.
function measureUrgent(view) {
  const urgent = view.querySelector(".ft-urgent:has(+ .ft-log)")
  if (urgent) document.body.style.setProperty("--ft-urgent-height", `${urgent.offsetHeight}px`)
}

export default function ({ data, parentElement, setTriggerValue }) {
  if (data.into) return void document.querySelector(data.into)?.replaceChildren(parsed(data.html))
  if (!parentElement.view) {
    parentElement.view = parentElement.appendChild(document.createElement("div"))
    parentElement.view.className = "ft-drawn"
    new ResizeObserver(() => requestAnimationFrame(() => measureUrgent(parentElement.view))).observe(parentElement.view)
    parentElement.spoken = parentElement.appendChild(document.createElement("div"))
    parentElement.spoken.className = "ft-hidden"
    parentElement.spoken.setAttribute("aria-live", "polite")
  }
  const { view, spoken } = parentElement
  if (view.shown !== data.html) {
    const focused = view.contains(document.activeElement) ? JSON.stringify(document.activeElement.dataset) : null
    const tappedByKey = view.querySelector("[data-tap]:focus-visible")
    const before = view.querySelector(".ft-log")?.dataset
    view.innerHTML = view.shown = data.html
    // A one-tap answer goes with its question.
    const next = drawnAgain(view, focused) ?? (tappedByKey && messageBox())
    next?.focus()
    followQuestion(view, before)
    // Only the box scrolls, never the page, which scrollIntoView would move too.
    const row = view.querySelector("[data-follows] [data-followed]")
    const box = row?.closest("[data-follows]")
    if (box) box.scrollTop = row.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight * 0.6
    if (view.querySelector("[data-from-top]")) view.closest(":--main")?.scrollTo(0, 0)
    // A screen reader hears the newest reply alone, not the whole redrawn transcript.
    spoken.textContent = view.querySelector("[data-announce]")?.textContent ?? ""
  }
  // Whoever is typing keeps their keyboard through a one-tap answer.
  view.onmousedown = (event) => {
    if (event.target.closest("[data-tap]") && document.activeElement === messageBox()) event.preventDefault()
  }
  view.onclick = (event) => {
    const button = event.target.closest("[data-action]")
    if (button) keepFocusAfterDialog(view, button, event.detail === 0)
    if (button?.dataset.action === "print") window.print()
    else if (button) setTriggerValue("action", { ...button.dataset })
  }
}
