// Part of the service worker. It keeps what another app has shared where the page can fetch it, and opens the page.
async function receive(request) {
  const form = await request.formData();
  const file = form.get('file');
  const shared = file?.size ? file : [form.get('url'), form.get('text')].filter(Boolean).join('\n');
  const headers = { name: encodeURIComponent(shared.name ?? '') };
  await (await caches.open('dogtag-shared')).put('./shared', new Response(shared, { headers }));
}

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'POST' || url !== new URL('share-target', location).href) return;
  // The page says so if there is nothing for it.
  const opened = () => Response.redirect(new URL('./#/shared', location), 303);
  event.respondWith(receive(event.request).then(opened, opened));
});
