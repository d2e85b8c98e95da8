appId: app.camelback.designer
productName: Camelback
directories:
  output: release
  buildResources: assets/icons
files:
  - out/main
  - out/preload
  - out/renderer
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
linux:
  executableName: camelback
  category: Graphics
