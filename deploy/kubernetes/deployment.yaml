# Needs a PostgreSQL, the Secret "xiaoer" and an image that holds your shop; see docs/deployment.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: xiaoer
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: xiaoer }
  template:
    metadata:
      labels: { app.kubernetes.io/name: xiaoer }
    spec:
      automountServiceAccountToken: false
      # The Service's name would otherwise add XIAOER_PORT and the like to the environment.
      enableServiceLinks: false
      # The pause below, and then up to 25 seconds of draining.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: xiaoer }
      containers:
        - name: xiaoer
          image: registry.example.com/my-shop:1
          ports:
            - { name: http, containerPort: 3000 }
          envFrom:
            - secretRef: { name: xiaoer }
          env:
            # Named one by one, so that no pod starts without them.
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: xiaoer, key: DATABASE_URL } }
            - name: XIAOER_ADMIN_KEY
              valueFrom: { secretKeyRef: { name: xiaoer, key: XIAOER_ADMIN_KEY } }
            - name: XIAOER_API_KEY
              valueFrom: { secretKeyRef: { name: xiaoer, key: XIAOER_API_KEY } }
            # Every private range. Narrow it to the range of your ingress controller.
            - name: XIAOER_TRUST_PROXY
              value: uniquelocal
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 2
            failureThreshold: 150
          # /health leaves the database out, so an outage there restarts no pod.
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Lets the pod leave the Service before it starts to refuse requests.
            preStop:
              exec: { command: [sleep, "5"] }
          resources:
            requests: { cpu: 500m, memory: 768Mi }
            limits: { memory: 1536Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: cache, mountPath: /cache }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: cache, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: xiaoer
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: xiaoer }
