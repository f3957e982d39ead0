// The OpenAPI page, which shares nothing with the client.
import SwaggerUI from 'swagger-ui-dist/swagger-ui-es-bundle.js'
import 'swagger-ui-dist/swagger-ui.css'

SwaggerUI({
  domNode: document.querySelector('main'),
  url: '/api/schema/openapi.json',
  defaultModelsExpandDepth: 0,
  validatorUrl: null, // Its default is another site.
})
