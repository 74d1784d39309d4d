<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="crypt.png" width="128" height="80"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="20" type="water"/>
 <tile id="21" type="floor"/>
 <tile id="24" type="block"/>
 <tile id="25" type="block"/>
 <tile id="29" type="block"/>
</tileset>
