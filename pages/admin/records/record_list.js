// Shows the table that the server has already escaped. Ticking rows stays in the browser until an action is chosen.
export default function ({ data, parentElement, setTriggerValue }) {
  const view = (parentElement.view ??= parentElement.appendChild(document.createElement("div")))
  const boxes = () => [...view.querySelectorAll("tbody input")]
  const chosen = () => boxes().filter((box) => box.checked).map((box) => box.value)
  if (view.shown !== data.html) {
    const scrolled = view.querySelector(".ft-scroll")?.scrollLeft ?? 0
    const focused = view.contains(document.activeElement) && document.activeElement.dataset
    view.innerHTML = view.shown = data.html
    view.querySelector(".ft-scroll")?.scrollTo(scrolled, 0)
    if (focused?.action === "sort") view.querySelector(`th [data-about="${CSS.escape(focused.about)}"]`)?.focus()
  }
  view.onchange = ({ target }) => {
    const all = view.querySelector("thead input")
    if (target === all) for (const box of boxes()) box.checked = all.checked
    const count = chosen().length
    all.checked = count === boxes().length
    all.indeterminate = count > 0 && !all.checked
    view.querySelector("output").textContent = `${count} chosen`
  }
  view.onclick = (event) => {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey
    const isCopying = event.target.closest("tr") && !getSelection().isCollapsed && !event.target.closest("a, button")
    const control = event.target.closest("[data-action]")
    if (!control || wantsNewTab || isCopying || event.target.closest(".ft-pick")) return
    event.preventDefault()
    setTriggerValue("action", { ...control.dataset, chosen: chosen() })
  }
}
