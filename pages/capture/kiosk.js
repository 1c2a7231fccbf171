// Watches a kiosk for idleness. It asks, then blanks the screen, all without the server, which may be down.
const UNTIL = "formtalk.until" // once it has passed, a reload forgets this tab's keys
const RUNNING = ":--running"
const LONGEST_WARNING_MS = 30_000
const RETRY_MS = 5000

function endAt(state, moment) {
  state.until = moment
  try {
    sessionStorage.setItem(UNTIL, moment)
  } catch {
    // storage is blocked, so it holds no keys either
  }
}

const renew = (state) => endAt(state, Date.now() + state.data.seconds * 1000)

// "asking", "blank", or "" for the page itself.
function show(state, screen) {
  if (screen === state.screen) return
  hang(state)
  const { curtain } = state
  state.screen = screen
  curtain.close()
  if (!screen) return
  for (const part of curtain.children) part.hidden = part.dataset.screen !== screen
  const { colorScheme, fontFamily } = getComputedStyle(document.querySelector(":--app"))
  Object.assign(curtain.style, { colorScheme, fontFamily })
  curtain.showModal()
}

// An invitation's key opens its draft, so neither a reload nor Back may find it once its person has gone.
function dropInvitation() {
  const address = new URL(location)
  address.searchParams.delete("invite")
  history.replaceState(history.state, "", address)
}

function blank(state) {
  endAt(state, 0)
  dropInvitation()
  Object.assign(state, { gone: state.data.person, retryAt: Date.now() + RETRY_MS })
  show(state, "blank")
  state.tell("idle", true)
}

// The server may never have heard. A reload needs nothing of it but that it is there.
async function retry(state) {
  state.retryAt = Date.now() + RETRY_MS
  const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null)
  if (answer?.ok && state.gone === state.data.person) location.reload()
}

function tick(state) {
  const { data } = state
  const left = state.until - Date.now()
  if (state.screen === "blank") {
    if (data.person === state.gone) return Date.now() >= state.retryAt && retry(state)
    if (!document.querySelector(RUNNING)) show(state, "")
  } else if (!data.used && !state.touched) {
    if (left > 0) return
    renew(state)
    state.tell("idle", true)
  } else if (left <= 0) {
    blank(state)
  } else if (data.asks && left <= Math.min(LONGEST_WARNING_MS, (data.seconds * 1000) / 3)) {
    show(state, "asking")
    state.curtain.querySelector("[data-seconds]").textContent = Math.ceil(left / 1000)
  }
}

function carryOn(state) {
  if (Date.now() >= state.until) return tick(state)
  renew(state)
  show(state, "")
}

// Hung anew in each language, but never while it is down.
function hang(state) {
  if (state.screen || state.hung === state.data.curtain) return
  state.curtain?.remove()
  const holder = Object.assign(document.createElement("div"), { innerHTML: (state.hung = state.data.curtain) })
  const curtain = (state.curtain = document.body.appendChild(holder.firstElementChild))
  curtain.querySelector("[data-stay]").onclick = () => carryOn(state)
  curtain.querySelector("[data-leave]").onclick = () => blank(state)
  curtain.onclose = () => state.screen && !curtain.open && curtain.showModal() // Escape
}

function watch(state) {
  if (new URL(location).searchParams.has("invite")) history.pushState = history.replaceState
  const touch = () => {
    if (Date.now() >= state.until) tick(state) // a tablet that was asleep ran no timers
    if (state.screen) return
    state.touched = true
    renew(state)
  }
  for (const name of ["pointerdown", "keydown", "input", "wheel"]) window.addEventListener(name, touch, true)
  setInterval(tick, 250, state) // never cleared: an error can take this component off the page
}

export default function ({ data, setTriggerValue }) {
  const state = (window.formtalk ??= {}).kiosk ??= { screen: "" }
  const before = state.data
  Object.assign(state, { data, tell: setTriggerValue })
  if (!before) watch(state)
  if (data.person === state.gone || (data.person === before?.person && data.name === before.name)) return
  state.touched = false
  renew(state)
  if (state.screen === "asking") show(state, "")
}
