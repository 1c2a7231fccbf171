// Counts down to the form's next page, once. Whoever touches the receipt is still using it, and stays.
const USES = ["pointerdown", "keydown", "wheel"]

export default function ({ data, parentElement }) {
  const left = (window.formtalkSecondsLeft ??= {})
  const view = (parentElement.view ??= parentElement.appendChild(document.createElement("div")))
  if (view.shown !== data.html) view.innerHTML = view.shown = data.html
  const show = (seconds) => {
    left[data.draft] = seconds
    view.querySelector("[data-seconds]").textContent = seconds
    for (const part of view.querySelectorAll("[data-counting]")) part.hidden = !seconds
  }
  const stay = () => show(0)
  const tick = () => {
    if (!left[data.draft] || document.hidden) return
    show(left[data.draft] - 1)
    if (!left[data.draft]) view.querySelector("a").click() // as a link, so that Back leads to the receipt
  }
  show(data.seconds && (left[data.draft] ?? data.seconds))
  const timer = setInterval(tick, 1000)
  // A press on the bar itself must not move what is under the finger.
  const used = (event) => (event.type === "pointerdown" && view.contains(event.target)) || stay()
  for (const name of USES) document.addEventListener(name, used)
  view.onclick = stay
  return () => {
    clearInterval(timer)
    for (const name of USES) document.removeEventListener(name, used)
  }
}
