apiVersion: apps/v1
kind: Deployment
metadata:
  name: culprit
spec:
  replicas: 1
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      serviceAccountName: culprit
      enableServiceLinks: false
      nodeSelector: {kubernetes.io/os: linux}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: culprit
          image: culprit
          args: [watch, --all-namespaces, --output=json, "--listen=:9090", --config=/etc/culprit/culprit.yaml]
          ports:
            - {name: metrics, containerPort: 9090}
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 5
          resources:
            # docs/watch.md shows how memory grows with the cluster.
            requests: {cpu: 20m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/culprit, readOnly: true}
      volumes:
        - name: config
          configMap: {name: culprit}
---
apiVersion: v1
kind: Service
metadata:
  name: culprit
spec:
  # A watch that is blind is not ready, and that is when its metrics matter most.
  publishNotReadyAddresses: true
  ports:
    - {name: metrics, port: 9090, targetPort: metrics}
