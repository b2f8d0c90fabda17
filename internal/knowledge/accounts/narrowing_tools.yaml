# Which of its usual causes an error of kubectl, Helm or Kustomize has.
version: 1

records:
- id: manifest-is-web-page
  family: manifest-invalid
  summary: the URL is of the file's web page, so kubectl gets HTML and not the raw YAML
  account:
    narrows: [manifest-not-yaml]
    signs: ['(?:kubectl|wget|curl)\b.*https://(?:github|gitlab)\.com/\S+/blob/']
    example: |
      Cannot install

      $ kubectl apply -f https://github.com/example/app/blob/main/app.yaml
      error: error converting YAML to JSON: yaml: line 9: mapping values are not allowed in this context
    nearMiss: |
      Cannot install

      $ kubectl apply -f app.yaml
      error: error converting YAML to JSON: yaml: line 9: mapping values are not allowed in this context
  fix:
  - Use the address behind the page's Raw button.
