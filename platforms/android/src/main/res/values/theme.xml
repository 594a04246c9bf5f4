<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="indigo">#172560</color>

    <style name="Game" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/indigo</item>
    </style>
</resources>
