/** What the service worker and the client both know about `index.html`. */

/** An attribute of `<html>`, when the worker has given the page from its copy. */
export const COPY_MARK = 'data-offline-copy'

/** Of any release. A captive portal or a proxy may answer 200 with a page of its own. */
export const isOwnPage = (html: string) => html.includes('<title>Cardhall</title>')
