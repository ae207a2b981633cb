let context: AudioContext | undefined

/** Browsers allow sound only after a gesture, so call this from one. */
export function wakeSound(): void {
  context ??= new AudioContext()
}

/** Plays notes one after another, in semitones from middle C. */
export function chime(notes: number[]): void {
  if (!context) return
  for (const [i, note] of notes.entries()) {
    const at = context.currentTime + 0.08 * i
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: 261.63 * 2 ** (note / 12) })
    const volume = new GainNode(context, { gain: 0 })
    volume.gain.setTargetAtTime(0.09, at, 0.005)
    volume.gain.setTargetAtTime(0, at + 0.03, 0.12)
    tone.connect(volume).connect(context.destination)
    tone.start(at)
    tone.stop(at + 0.9)
  }
}
