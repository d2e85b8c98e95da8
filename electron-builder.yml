appId: app.camelback.designer
productName: Camelback
artifactName: camelback-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets/icons
icon: assets/icons/icon.png
extraMetadata:
  desktopName: camelback.desktop
  # A deb must name a home page, and the project has none. This domain is reserved for that.
  homepage: https://camelback.invalid
# The build bundles all that the app needs.
files:
  - out/main
  - out/preload
  - out/renderer
  - "!**/node_modules/**"
npmRebuild: false
publish: null
fileAssociations:
  - ext: coaster
    name: Camelback design
    description: Camelback design
    mimeType: application/x-camelback
    role: Editor
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting the fuses breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true
linux:
  target: [tar.gz, AppImage, deb]
  executableName: camelback
  syncDesktopName: true
  category: Graphics
  maintainer: The Camelback authors
  # An archive has no installer to give it a menu entry and its file type.
  extraFiles:
    - from: assets/linux/add-to-desktop.sh
      to: add-to-desktop.sh
    - from: assets/icons/icon.png
      to: camelback.png
win:
  target: [nsis, zip]
nsis:
  oneClick: false
  # Only an installation for every user can claim a file type.
  perMachine: true
  allowToChangeInstallationDirectory: true
mac:
  target: [dmg, zip]
  category: public.app-category.graphics-design
