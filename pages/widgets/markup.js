// Shows HTML that the server has already escaped, and reports clicks on its [data-action] buttons.
const messageBox = () => document.querySelector(":--message-box")
const parsed = (html) => document.createRange().createContextualFragment(html)

// The box is drawn after the chat. On a touch screen, focusing it would raise the keyboard over the first question.
function startTyping(view, tries = 20) {
  if (!view.querySelector(".ft-log") || !matchMedia("(pointer: fine)").matches) return
  if (document.querySelector(".ft-framed") && !document.hasFocus()) return // the keyboard is the outer page's
  if (!messageBox() && tries) setTimeout(startTyping, 100, view, tries - 1)
  else if (document.activeElement === document.body) messageBox()?.focus({ preventScroll: true })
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
    setTimeout(() => startTyping(parentElement.view))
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
    view.innerHTML = view.shown = data.html
    // A one-tap answer goes with its question. After a finger's tap, focusing the box would raise a phone's keyboard.
    const next = drawnAgain(view, focused) ?? (tappedByKey && messageBox())
    next?.focus()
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
