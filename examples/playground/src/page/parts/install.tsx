/** The docs site has the page at `playground/`. On its own, the page has no docs beside it. */
export const docs = /\/playground\/(index\.html)?$/.test(location.pathname) ? "../" : undefined;

export function Install({ id, npm }: { id: string; npm: string }) {
  return (
    <footer id={id}>
      <h2>Use it in your app</h2>
      <p>Pack the package in a clone of the repository, and install the tarball:</p>
      <div class="source">
        <pre tabIndex={0}>
          <code>{`npm run build && npx pnpm@10 --filter ${npm} pack\nnpm install /path/to/${npm}-*.tgz`}</code>
        </pre>
      </div>
      <p>
        {docs ? (
          <>
            <a href={docs}>The docs</a> have the rules and the API.
          </>
        ) : (
          <>
            For the rules and the API, run <code>npm start -- docs</code>, and open the address that
            it prints.
          </>
        )}
      </p>
    </footer>
  );
}
