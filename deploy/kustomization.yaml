apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: culprit
labels:
  - pairs: {app.kubernetes.io/name: culprit}
    includeSelectors: true
resources:
  - namespace.yaml
  - rbac.yaml
  - watch.yaml
configMapGenerator:
  - name: culprit
    files: [culprit.yaml]
images:
  # Build the Dockerfile, push the image, and name it here with newName and newTag.
  - name: culprit
    newTag: dev
