// Loaded ahead of a command. Writes the processor time that the command took, in milliseconds, to descriptor 3.
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeSync(3, String((user + system) / 1000));
});
