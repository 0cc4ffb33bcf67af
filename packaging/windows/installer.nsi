; The installer: for the current user alone, so it needs no administrator. packaging/windows/build runs makensis on it.
Target amd64-unicode
Name Stylomap
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stylomap"
!define TYPE_KEY "Software\Classes\Stylomap.Workspace"
InstallDir "$LOCALAPPDATA\Programs\Stylomap"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${WORK}/program/packaging/stylomap.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\stylomap.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Hungarian
!insertmacro MUI_LANGUAGE Ukrainian

Section
    ; An older version's files go first. With _?= its uninstaller stays where it is, and can be waited for.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${WORK}/Stylomap/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts here, so that no dialog offers the program's own folder for saving.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Stylomap.lnk" "$INSTDIR\stylomap.exe"

    WriteRegStr HKCU "Software\Classes\.stylomap" "" Stylomap.Workspace
    WriteRegStr HKCU "${TYPE_KEY}" "" "Stylomap workspace"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\stylomap.exe,0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\stylomap.exe" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Stylomap
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\stylomap.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${WORK}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Stylomap.lnk"
    DeleteRegKey HKCU "Software\Classes\.stylomap"
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${NotifyShell_AssocChanged}
SectionEnd
