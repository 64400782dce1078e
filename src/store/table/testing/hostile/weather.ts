/** Moves some of what is in the air, and loses, repeats, reorders, replays and damages it. */
export function weather(network, { below, oneIn, pick }) {
  for (const line of network.liveLines) if (oneIn(2)) network.connect(line);
  const { inFlight, everSent } = network;
  if (oneIn(4)) inFlight.push({ envelope: pick(everSent) });
  if (oneIn(8)) {
    const { topic, payload } = pick(everSent);
    inFlight.push({
      envelope: { topic, payload: payload.with(below(payload.length), 7).subarray(below(2)) },
    });
  }
  for (let count = below(2 * inFlight.length + 1); count > 0 && inFlight.length > 0; count--) {
    const [message] = inFlight.splice(below(inFlight.length), 1);
    const fate = below(8);
    if (fate > 0) network.deliver(message);
    if (fate === 1) inFlight.push(message);
  }
}
