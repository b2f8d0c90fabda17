apiVersion: v1
kind: Pod
metadata: {name: mailer, namespace: store}
spec:
  nodeName: n1
  containers:
  - name: app
    image: mailer:1
    env:
    - {name: SMTP_PASSWORD, valueFrom: {secretKeyRef: {name: smtp, key: password}}}
status:
  phase: Pending
  containerStatuses:
  - name: app
    state: {waiting: {reason: CreateContainerConfigError, message: 'secret "smtp" not found'}}
