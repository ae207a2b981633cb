import { load } from './browser.js'

/** Runs `body` in the page, with the helpers of scenes.page.js as globals. */
export async function inScene(page, body, argument) {
  await load(page, 'test/browser/scenes.page.js')
  return page.evaluate(body, argument)
}
