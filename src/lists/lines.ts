import { clip, isLong, MARKER, share } from './entries.ts';
import { namesNumberedGroup } from './names.ts';

/** A line of a text file, without its marker or its heading's signs. */
export interface Line {
  place: string;
  text: string;
  indent: number;
  /** It had a bullet or a number. */
  marked: boolean;
  /** Its signs say that it is a heading, a comment or the like. */
  heading: boolean;
}

const RULE = /^([-=*_~])( ?\1){2,}$|^(```|~~~)\w*$/;
/** Markdown's headings and quotations, comments, "[Animals]", "== Animals ==" and "Animals:". */
const HEADING =
  /^(?:#+ +(?![,;|])|#+(?!N\/A|[A-Z/0]+[!?])(?=\p{L})|\/\/|>|<!--)\s*(.*?)[\s#]*$|^\[([^\]]*)\]$|^[-=*~]{2,} ([^|]+) [-=*~]{2,}$|^([^|]+):[*_]{0,3}$|^[-=]{2,}([^-=|]+)[-=]{2,}$/u;
const BARE_NUMBER = /^\d+(\s*[-–:]\s*| +)(?=\p{L})/u;

/** "Week 3" or "Week 3: Animals", but not a line that goes on to list the week's words. */
const isGroupTitle = (text: string): boolean =>
  /^[\p{Lu}*].* |^\S+ \d\d?$/u.test(clip(text)) &&
  namesNumberedGroup(text) &&
  !/[,;|\t]|:( +\p{Ll}+){3}/u.test(clip(text));

export function linesOf(file: string): Line[] {
  // Front matter, program code and tags go, but each line keeps its number.
  const raws = file
    .replace(/^---\n(\w+:.*\n([ -].*\n)*)+---(?=\n)/, (matter) => matter.replace(/.+/g, ''))
    .replace(/^```(?!te?xt|csv|tsv)\w+\n(?:(?!```).*\n){0,500}```$/gm, (code) => code.replace(/.+/g, ''))
    .replace(/<\/?(b|i|u|p|br|em|strong|li|ul|ol) ?\/?>/gi, '')
    .split('\n');
  const trimmed = raws.map((raw) => raw.trim());
  const isNumbered = share(trimmed.filter(Boolean), (text) => BARE_NUMBER.test(text)) > 0.5;
  return raws.map((raw, index): Line => {
    const text = trimmed[index];
    const place = `line ${index + 1}`;
    if (RULE.test(clip(text))) return { place, text: '', indent: 0, marked: false, heading: false };
    const indent = raw.slice(0, Math.max(0, raw.search(/\S/))).replaceAll('\t', '    ').length;
    const [marker] = MARKER.exec(text) ?? (isNumbered ? BARE_NUMBER.exec(text) : undefined) ?? [];
    if (marker)
      return { place, text: text.slice(marker.length).replace(/:$/, ''), indent, marked: true, heading: false };
    const isUnderlined = Boolean(text) && !trimmed[index - 1] && /^(={3,}|-{3,})$/.test(trimmed[index + 1] ?? '');
    const title =
      HEADING.exec(isLong(text) ? text.slice(0, 20).replaceAll(':', '') : text)
        ?.slice(1)
        .join('') ?? (isUnderlined || isGroupTitle(text) ? text : undefined);
    // A tab at either end of a row is an empty cell.
    return { place, text: title ?? raw, indent, marked: false, heading: title !== undefined };
  });
}
