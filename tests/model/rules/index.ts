const files = import.meta.glob('./*.ts', { eager: true });

export function rulesFor(machineId) {
  const rules = files[`./${machineId}.ts`]?.rules;
  if (!rules)
    throw new Error(`Write what ${machineId} should do in tests/model/rules/${machineId}.ts.`);
  return rules;
}
