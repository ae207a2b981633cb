// The Full screen button. It shows the picture alone, since a 3D screen splits all that it is given between the eyes.
import { element, onClick } from './dom.js'
import { showProblem } from './messages.js'

export function setUpFullScreen(): void {
  element('full-screen').hidden = !document.fullscreenEnabled
  onClick('full-screen', async () => {
    try {
      await element('frame').requestFullscreen()
      element('picture').focus()
    } catch {
      showProblem('The browser would not show the picture in full screen.')
    }
  })
}
