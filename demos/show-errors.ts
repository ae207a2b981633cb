// Each demo's page runs this first, so that a failure shows as a message and not as a blank canvas.

const NO_WEBGL2 =
  'This demo needs WebGL2, which is not available. Turn on hardware acceleration, or try another browser.'

function show(problem: unknown): void {
  // An error in a loop comes again in every frame.
  if (document.querySelector('dialog')) return
  const dialog = document.body.appendChild(document.createElement('dialog'))
  dialog.innerHTML = `<p role="alert"></p>
    <form class="back" method="dialog"><a href="../gallery/">Back to the gallery</a><button>Close</button></form>`
  const hasWebGL2 = document.createElement('canvas').getContext('webgl2')
  const reason = problem instanceof Error ? problem.message : String(problem)
  dialog.children[0].textContent = hasWebGL2 ? `This demo has failed. ${reason}` : NO_WEBGL2
  dialog.showModal()
}

function onError({ target, error }: ErrorEvent): void {
  if (target instanceof HTMLScriptElement) show('Its script could not be loaded.')
  else if (error) show(error)
}

// A script's failure to load does not bubble.
addEventListener('error', onError, { capture: true })
addEventListener('unhandledrejection', ({ reason }) => show(reason))

export {}
