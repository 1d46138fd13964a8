<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask apk` fills in the names in braces, and adds the versions and API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="{id}">
  <!-- permissions -->
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <uses-feature android:name="android.hardware.gamepad" android:required="false" />

  <!-- appCategory keeps the orientation on tablets. From API 36, Back is a key only with the callback off. -->
  <application
      android:label="@string/title"
      android:icon="@mipmap/icon"
      android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen"
      android:appCategory="game"
      android:enableOnBackInvokedCallback="false"
      android:extractNativeLibs="true">

    <!-- The game ends with its activity, so no change of configuration may make a new one. -->
    <activity
        android:name="game.GameActivity"
        android:exported="true"
        android:launchMode="singleTask"
        android:screenOrientation="{orientation}"
        android:configChanges="@integer/config_changes">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
