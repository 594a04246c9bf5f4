<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">旅風</string>
</resources>
