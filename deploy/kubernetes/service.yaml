apiVersion: v1
kind: Service
metadata:
  name: xiaoer
spec:
  selector: { app.kubernetes.io/name: xiaoer }
  ports:
    - { name: http, port: 80, targetPort: http }
---
# Replicas need no sticky sessions. Have your controller pass streams unbuffered and allow uploads of 200 MB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: xiaoer
spec:
  tls:
    - { hosts: [help.example.com], secretName: xiaoer-tls }
  rules:
    - host: help.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: xiaoer, port: { name: http } }
