<?xml version="1.0" encoding="utf-8"?>
<!-- Every flag of android:configChanges, as a number. Platforms before API 36 have no name for the
     top one, assetsPaths, though a new wallpaper sets it off from Android 12 on. -->
<resources>
  <integer name="config_changes">0xd000ffff</integer>
</resources>
