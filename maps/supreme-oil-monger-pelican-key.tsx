<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="supreme-oil-monger-pelican-key" tilewidth="1024" tileheight="1024" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="field">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/sand-1.svg"/>
 </tile>
 <tile id="1" type="field">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/sand-2.svg"/>
 </tile>
 <tile id="2" type="field">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/sand-3.svg"/>
 </tile>
 <tile id="3" type="field">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/sand-4.svg"/>
 </tile>
 <tile id="4" type="field">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/sand-5.svg"/>
 </tile>
 <tile id="5" type="port">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/port.svg"/>
 </tile>
 <tile id="6" type="rock">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/grove.svg"/>
 </tile>
 <tile id="7" type="yard">
  <image width="64" height="64" source="supreme-oil-monger/yard-edge.svg"/>
 </tile>
 <tile id="8" type="yard">
  <image width="64" height="64" source="supreme-oil-monger/yard-corner.svg"/>
 </tile>
 <tile id="9" type="refinery">
  <image width="64" height="64" source="supreme-oil-monger/refinery-floor.svg"/>
 </tile>
 <tile id="10">
  <image width="192" height="192" source="supreme-oil-monger/refinery.svg"/>
 </tile>
 <tile id="11">
  <image width="1024" height="1024" source="supreme-oil-monger-pelican-key/shore.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/sloop.svg"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="supreme-oil-monger-pelican-key/pelican.svg"/>
 </tile>
 <tile id="14">
  <image width="128" height="64" source="supreme-oil-monger-pelican-key/tanker.svg"/>
 </tile>
 <tile id="15">
  <image width="96" height="96" source="supreme-oil-monger-pelican-key/islet.svg"/>
 </tile>
</tileset>
