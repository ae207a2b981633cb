/** What the viewer's page says, and the value of each named control. It runs in the page. */
export function readViewerState() {
  const text = (id) => document.getElementById(id).textContent
  const controls = [...document.querySelectorAll('input[name], select[name]')]
    .filter(({ type, checked }) => type !== 'radio' || checked)
    .map(({ name, type, checked, value }) => [name, type === 'checkbox' ? checked : value])
  return {
    title: text('title'),
    counts: text('counts').replaceAll(',', '').match(/\d+/g)?.map(Number),
    cell: document.getElementById('cell').value,
    problem: text('problem'),
    controls: Object.fromEntries(controls),
  }
}

/** The text of the file that Export section saves. */
export async function exportSection(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.dispatchEvent('#export-section', 'click')])
  return String(Buffer.concat(await (await file.createReadStream()).toArray()))
}

/** The fragment that Copy link writes. It runs in the page. */
export function writeLinkAfresh() {
  history.replaceState(null, '', '#')
  document.getElementById('copy').click()
  return location.hash
}
