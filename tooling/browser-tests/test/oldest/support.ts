// What the oldest browsers that we support can do, according to MDN's compatibility data.
import data from '@mdn/browser-compat-data/forLegacyNode';
import OLDEST from '../../../oldest-browsers.json' with { type: 'json' };

export { data };

function isAtMost(version: string | false, oldest: string) {
  return version !== false && version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;
}

/** The oldest browsers that lack a feature, named as in "api.URLSearchParams.size". `undefined` if MDN has no such name. */
export function browsersLacking(feature: string): string[] | undefined {
  const support = feature.split('.').reduce((branch, name) => branch?.[name], data)?.__compat?.support;
  if (!support) return undefined;
  return OLDEST.filter((target) => {
    const [, name, oldest] = /^(\D+)(.*)$/.exec(target)!;
    return ![support[name === 'ios' ? 'safari_ios' : name]]
      .flat()
      .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
      .some((span) => isAtMost(span.version_added, oldest) && !isAtMost(span.version_removed ?? false, oldest));
  });
}

/** Of the names that a use might go by, the first that MDN knows, if an oldest browser lacks it. */
export function tooNew(candidates: string[]): string[] {
  const feature = candidates.find(browsersLacking);
  return feature && browsersLacking(feature)!.length > 0 ? [feature] : [];
}
