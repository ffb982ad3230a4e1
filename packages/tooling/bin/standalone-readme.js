import { posix } from "node:path";

const RELATIVE_LINK = /(!?)\[([^\]]*)\]\((?![a-z]+:|#)([^)#\s]+)(#[^)]*)?\)/g;

/**
 * Rewrites each link to a file that is not in the tarball: as an address on GitHub if the package
 * names its repository, and otherwise as the file's path in a clone.
 * @param {string} readme
 * @param {{ name: string, files: string[], repository?: { url: string } }} manifest
 */
export function standaloneReadme(readme, { name, files, repository }) {
  const home = repository?.url.replace(/^git\+|\.git$/g, "");
  return readme.replace(RELATIVE_LINK, (link, image, words, target, anchor = "") => {
    if (["LICENSE", ...files].includes(posix.normalize(target).split("/")[0])) return link;
    const path = posix.join("packages", name, target);
    if (!home) return `${words} (\`${path}\` in the repository)`;
    return `${image}[${words}](${home}/${image ? "raw" : "blob"}/HEAD/${path}${anchor})`;
  });
}
