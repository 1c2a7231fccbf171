// A button that opens the browser's own calendar, and writes the chosen day into the box beside it.
export default function ({ data: { label, ...data }, parentElement }) {
  if (parentElement.picker) return
  const button = Object.assign(document.createElement("button"), { className: "ft-chip", textContent: label })
  const picker = (parentElement.picker = Object.assign(document.createElement("input"), data))
  Object.assign(picker, { className: "ft-picker", tabIndex: -1, ariaHidden: true })
  parentElement.append(button, picker)
  button.onclick = () => {
    picker.focus() // which is what opens it on an iPhone
    picker.showPicker?.()
  }
  picker.onchange = () => {
    const box = picker.closest(".st-key-ft-date").querySelector(":--text-input")
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(box, picker.value.replace("T", " "))
    box.dispatchEvent(new Event("input", { bubbles: true }))
  }
}
