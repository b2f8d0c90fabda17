# Whoever can make a container fail chooses the words of its messages.
apiVersion: v1
kind: Pod
metadata: {name: "web;$(touch owned)'", namespace: shop}
spec:
  nodeName: n1
  containers: [{name: app, image: "web:1"}]
status:
  phase: Pending
  containerStatuses:
  - name: app
    state:
      waiting:
        reason: CreateContainerError
        message: "MARKER \e[2J\e]0;title\a\x9b31m\u202e<script>alert(1)</script> postgres://app:hunter2pass@db/x\r\n::error::forged"
---
apiVersion: v1
kind: Pod
metadata: {name: mailer, namespace: shop}
spec:
  nodeName: n1
  containers:
  - {name: app, env: [{name: A, valueFrom: {secretKeyRef: {name: smtp, key: "$(touch owned)"}}}]}
status:
  phase: Pending
  containerStatuses:
  - name: app
    state: {waiting: {reason: CreateContainerConfigError, message: 'secret "smtp" not found'}}
