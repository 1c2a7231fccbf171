// Shows HTML that the server has already escaped, and reports clicks on its [data-action] buttons.
const DOUBLE_TAP_MS = 450
const FINGER_PIXELS = 24
const views = new Map()

// Its second half lands on whatever the first has put under the finger, such as the next question's Yes.
function isSecondTap(view, event) {
  const last = view.lastTap
  const isNear = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < FINGER_PIXELS
  return event.detail > 0 && isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS
}

function showSent({ chat, at, sent }) {
  const view = views.get(chat)
  if (view?.at !== at || !view.querySelector(".ft-taps")) return
  view.querySelector(".ft-taps").outerHTML = sent
  view.shown = null
}

function redraw(view, html) {
  const focused = view.querySelector(":focus-visible")
  view.innerHTML = view.shown = html
  const same = [...view.querySelectorAll("[data-action]")].find((one) => one.outerHTML === focused?.outerHTML)
  if (focused) (same ?? view.querySelector("[data-tap], [tabindex]"))?.focus({ preventScroll: true })
  // Only the draft scrolls, never the page.
  const row = view.querySelector("[data-follows] [data-followed]")
  const box = row?.closest("[data-follows]")
  if (box) box.scrollTop = row.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight * 0.6
  view.nextSibling.textContent = view.querySelector("[data-announce]")?.textContent ?? ""
}

export default function ({ data, parentElement, setTriggerValue }) {
  if (data.sent) return showSent(data)
  if (!parentElement.view) {
    parentElement.view = Object.assign(document.createElement("div"), { className: "ft-own" })
    parentElement.append(parentElement.view, Object.assign(document.createElement("div"), { className: "ft-hidden", ariaLive: "polite" }))
  }
  const { view } = parentElement
  views.set(data.chat, Object.assign(view, { at: data.at }))
  if (view.shown !== data.html) redraw(view, data.html)
  view.onclick = (event) => {
    const button = event.target.closest("[data-action]")
    if (!button || isSecondTap(view, event)) return
    view.lastTap = event
    setTriggerValue("action", { ...button.dataset, at: data.at })
  }
  return () => views.delete(data.chat)
}
