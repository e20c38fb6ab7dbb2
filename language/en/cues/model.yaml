# A model may call for staff only when the message speaks of somebody, or is not calm.
somebody:
  [
    '\b(?:some(?:one|body)|any(?:one|body)|person|people|human|agent|staff|manager|supervisor|owner|boss|team|in charge)\b',
  ]
