// The site's files, which are in a folder that is named by their checksum.

/** @param {string} name */
export function assetUrl(name) {
  return new URL(`${document.body.dataset.assets}/${name}`, document.baseURI).href;
}
