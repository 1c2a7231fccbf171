// Streamlit empties the box as it sends, and after a reconnection neither sends again nor redraws. So ask for the page
// anew, and put a message that the server never had back in the box. A message awaits its acknowledgement in `sent`,
// and moves to `doubtful` if its connection dies or a later one overtakes it. Only those are put back.
const BOX = '[class*="st-key-message_"]'
const SEND_BUTTON = `${BOX} :--send-button`
const CONNECTION = ":--connection-state"

const box = () => document.querySelector(`${BOX} textarea`)
const lines = (...texts) => texts.filter(Boolean).join("\n")

// Not before the server has drawn the page on the new connection, and so has said what it received.
function putBack(state) {
  if (state.data.connection === state.lostConnection || !box()) return
  const lost = lines(...state.doubtful.splice(0))
  if (lost) {
    Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set.call(box(), lines(lost, box().value))
    box().dispatchEvent(new Event("input", { bubbles: true }))
  }
  clearInterval(state.timer)
}

function doubt(state, messages) {
  state.doubtful.push(...messages)
  clearInterval(state.timer)
  state.timer = setInterval(putBack, 300, state)
}

// Of two messages that arrive together, Streamlit can drop the first. So one that was overtaken is in doubt too.
function tickOff(state, text) {
  const held = state.doubtful.includes(text) ? state.doubtful : state.sent
  const at = held.indexOf(text)
  if (at < 0) return
  held.splice(at, 1)
  if (held !== state.sent) return
  state.lostConnection = null // this one came by the present connection
  if (at > 0) doubt(state, held.splice(0, at))
}

function watch(state) {
  const hold = () => document.querySelector(`${SEND_BUTTON}:enabled`) && state.sent.push(box().value.trim())
  const plain = (event) => !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing)
  const sends = (event) => event.key === "Enter" && plain(event) && event.target === box()
  document.addEventListener("keydown", (event) => sends(event) && hold(), true)
  document.addEventListener("click", (event) => event.target.closest?.(SEND_BUTTON) && hold(), true)
  const app = document.querySelector(`[${CONNECTION}]`)
  new MutationObserver(() => {
    if (app.getAttribute(CONNECTION) !== "CONNECTED" || !box()) return
    state.lostConnection = state.data.connection
    doubt(state, state.sent.splice(0))
    state.tell("back", true)
  }).observe(app, { attributeFilter: [CONNECTION] })
}

export default function ({ data, setTriggerValue }) {
  const state = (window.formtalkConnection ??= {})
  const before = state.data
  Object.assign(state, { data, tell: setTriggerValue })
  if (!before) watch(state)
  const seen = new Map(before?.received)
  if (data.draft !== before?.draft) Object.assign(state, { sent: [], doubtful: [] })
  else for (const [key, text] of data.received) if (!seen.has(key)) tickOff(state, text.trim())
}
