// Takes a file from the picker, or from a drop anywhere on the page.
import { counted } from '../words.js'
import { element, onClick } from './dom.js'
import { showNews, showProblem } from './messages.js'

function takeDrop({ items }: DataTransfer, open: (file: File) => unknown): void {
  const dropped = [...items].filter(({ kind }) => kind === 'file')
  // A folder comes as a File too, which only fails when it is read.
  const file = dropped.find((item) => !item.webkitGetAsEntry()?.isDirectory)?.getAsFile()
  if (!file) {
    showProblem('The viewer cannot open a folder. Drop one of the files in it.')
    return
  }
  open(file)
  const [others] = counted(dropped.length - 1, 'other')
  if (others) showNews(`The viewer opens one file at a time. It took ${file.name}, and left ${others}.`)
}

export function acceptFiles(open: (file: File) => unknown): void {
  const picker = element<HTMLInputElement>('file')
  onClick('open', () => picker.click())
  picker.addEventListener('change', () => {
    if (picker.files?.length) open(picker.files[0])
    // Or the same file, once mended, could not be chosen again.
    picker.value = ''
  })
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      document.body.classList.toggle('dropping', type === 'dragover')
      if (type === 'drop') takeDrop(event.dataTransfer, open)
    })
  }
}
