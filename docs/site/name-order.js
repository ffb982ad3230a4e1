import { ContainerReflection, Reflection, ReflectionGroup, ReflectionKind } from "typedoc";

/** @import { DocumentReflection, ProjectReflection } from "typedoc" */

export const TYPES = ReflectionKind.Interface | ReflectionKind.TypeAlias;

/**
 * On every page of the API, puts the names that the reference's first page links to before the
 * others.
 * @param {ProjectReflection} project
 * @param {DocumentReflection} firstPage
 */
export function orderNames(project, firstPage) {
  const links = firstPage.content.filter((part) => part.kind === "inline-tag");
  const mostUsed = links.map(({ target }) => target).filter((it) => it instanceof Reflection);
  // The page says where each name is, so a link need not.
  for (const link of links) if (link.target instanceof Reflection) link.text = link.target.name;

  for (const owner of Object.values(project.reflections)) {
    if (!(owner instanceof ContainerReflection) || !owner.groups) continue;
    const names = owner.groups.flatMap(({ children }) => children);
    const first = new ReflectionGroup("Most used", owner);
    first.children = mostUsed.flatMap((wanted) => names.filter((name) => name === wanted));
    for (const group of owner.groups) {
      group.children = group.children.filter((name) => !first.children.includes(name));
    }
    owner.groups = [first, ...owner.groups].filter(({ children }) => children.length > 0);
  }
}
