// A double tap acts once, on every button of every page.
// Its second half lands on whatever the first has put under the finger: the next row's Remove, the next question's Yes.
// So a tap covers its own spot for a moment, and holds its button until the server has answered. The rest stays live.
const BUTTONS = "button, [data-action]"
const TAPPED_IN_RUNS = ":--number-step, :--calendar button, [data-choice]" // a count, a month, a grid
const ANSWERED_BY_SERVER = '[data-action]:not([data-action="print"]), :--button, :--form input'
const RUN_STATE = ":--run-state"
const DOUBLE_TAP_MS = 450
const REACTION_MS = 150 // nobody means to tap what has been on the screen for less
const LONGEST_MS = 4000
const SPOT_PIXELS = { mouse: 16, finger: 48 }

let held = null
let pointer = "" // Safari's click says "mouse" for a finger too

function cover({ clientX, clientY }) {
  const size = SPOT_PIXELS[pointer] ?? SPOT_PIXELS.finger
  const spot = Object.assign(document.createElement("div"), { className: "ft-tapped" })
  spot.style.cssText = `left: ${clientX - size / 2}px; top: ${clientY - size / 2}px; width: ${size}px; height: ${size}px`
  spot.dataset.reactAriaTopLayer = true // or a dialog that opens would make it inert, and take a tap on it for "close"
  return document.body.appendChild(spot)
}

function release() {
  if (!held) return
  clearInterval(held.timer)
  held.runs.disconnect()
  held.spot?.remove()
  held.control.style.pointerEvents = ""
  held = null
}

function hold(control, spot) {
  release()
  const began = performance.now()
  const app = document.querySelector(`[${RUN_STATE}]`)
  let awaited = control.matches(ANSWERED_BY_SERVER)
  let until = began + (awaited ? LONGEST_MS : DOUBLE_TAP_MS)
  const answered = () => {
    if (awaited) until = Math.max(began + DOUBLE_TAP_MS, performance.now() + REACTION_MS)
    awaited = false
  }
  const runs = new MutationObserver(() => app.getAttribute(RUN_STATE) === "notRunning" && answered())
  runs.observe(app, { attributeFilter: [RUN_STATE] })
  const timer = setInterval(() => {
    if (!control.isConnected) answered()
    if (performance.now() >= until) release()
  }, 25)
  held = { control, spot, runs, timer, data: control.dataset.action && JSON.stringify(control.dataset) }
  if (control.matches(BUTTONS)) control.style.pointerEvents = "none"
}

// Our own buttons are drawn anew on each change, and the keyboard's focus follows them.
const isHeld = (control) => control === held?.control || JSON.stringify(control.dataset) === held?.data

// After new words, Enter is a new answer, though it presses the same button.
const isForHeld = (box) => held && (box === held.control || (box.form && box.form === held.control.form))

function drop(event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function clicked(event) {
  const control = event.target.closest?.(BUTTONS)
  if (!control || control.matches(TAPPED_IN_RUNS) || event.target.closest("label, input")) return
  if (event.ctrlKey || event.metaKey) return // for a new tab
  const byPointer = event.detail > 0
  if (!byPointer && isHeld(control)) drop(event)
  else hold(control, byPointer ? cover(event) : null)
}

// Enter in a form's box presses its button.
function entered(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches?.(":--form :--text-input")) return
  if (isHeld(event.target)) drop(event)
  else hold(event.target, null)
}

export default function () {
  if (window.formtalkTapsOnce) return
  window.formtalkTapsOnce = true
  for (const name of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    window.addEventListener(name, (event) => event.target === held?.spot && drop(event), true)
  }
  window.addEventListener("pointerdown", (event) => (pointer = event.pointerType), true)
  window.addEventListener("click", clicked, true)
  window.addEventListener("keydown", entered, true)
  window.addEventListener("input", ({ target }) => isForHeld(target) && release(), true)
}
