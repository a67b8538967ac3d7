let context: AudioContext | undefined;

/**
 * The page's audio. After a call or a spell in the background, iOS can leave a context silent for good, even one that
 * says it is running. So a context is closed at any interruption, and the next sound makes another.
 */
export function audioContext(): AudioContext {
  if (context) return context;
  const audio = new AudioContext();
  const discard = (): void => {
    document.removeEventListener('visibilitychange', discard);
    context = undefined;
    audio.onstatechange = null;
    if (audio.state !== 'closed') void audio.close();
  };
  audio.onstatechange = () => audio.state === 'running' || discard();
  document.addEventListener('visibilitychange', discard);
  return (context = audio);
}
