import { DefaultTheme } from "typedoc";
import { TYPES } from "./name-order.js";
import { pagesAt } from "./pages.js";
import { isUnexported } from "./unexported-types.js";

/** @import { DeclarationReflection, NavigationElement, ProjectReflection, Reflection } from "typedoc" */
/** @import { Contents } from "./contents.js" */

/**
 * The default theme with this sidebar: the manual, the API reference's first page, each package, and
 * the examples. Under a package come what can be called, then its subpaths, then its types.
 * Names that are not exported are left out.
 * @param {Contents} contents
 */
export function themeFor({ packages, manual, reference, examples }) {
  return class extends DefaultTheme {
    /**
     * @override
     * @param {ProjectReflection} project
     */
    buildNavigation(project) {
      const entries = project.children ?? [];

      /** @type {(target: Reflection) => NavigationElement} */
      const link = (target) => ({
        text: target.name,
        path: this.router.getFullUrl(target),
        kind: target.kind,
      });

      /** @type {(text: string, targets: Reflection[]) => NavigationElement[]} */
      const folder = (text, targets) =>
        targets.length > 0 ? [{ text, children: targets.map(link) }] : [];

      /** @type {(entry: DeclarationReflection) => NavigationElement} */
      function branch(entry) {
        const own = (entry.groups ?? [])
          .flatMap(({ children }) => children)
          .filter((child) => !isUnexported(child));
        return {
          ...link(entry),
          children: [
            ...own.filter((child) => !child.kindOf(TYPES)).map(link),
            ...entries.filter(({ name }) => name.startsWith(`${entry.name}/`)).map(branch),
            ...folder(
              "Types",
              own.filter((child) => child.kindOf(TYPES)),
            ),
          ],
        };
      }

      return [
        ...folder("Manual", pagesAt(project, manual)),
        ...pagesAt(project, [reference]).map(link),
        ...packages.flatMap(({ name, readme }) => {
          const entry = entries.find((entry) => entry.name === name);
          return entry ? branch(entry) : pagesAt(project, [readme]).map(link);
        }),
        ...folder("Examples", pagesAt(project, examples)),
      ];
    }
  };
}
