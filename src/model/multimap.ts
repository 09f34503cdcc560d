// A map that holds a list for each key.

export function addTo<Key, Member>(groups: Map<Key, Member[]>, key: Key, member: Member): void {
  const members = groups.get(key);
  if (members) members.push(member);
  else groups.set(key, [member]);
}
