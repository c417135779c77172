<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="16" height="12" tilewidth="64" tileheight="64" infinite="0" backgroundcolor="#cfe6b8" nextlayerid="5" nextobjectid="21">
 <properties>
  <property name="game" value="race"/>
 </properties>
 <imagelayer id="1" name="Picture"/>
 <objectgroup id="2" name="Spaces">
  <object id="1" type="space" x="108" y="468" width="112" height="112"/>
  <object id="2" type="space" x="248" y="468" width="112" height="112"/>
  <object id="3" type="space" x="388" y="468" width="112" height="112"/>
  <object id="4" type="space" x="528" y="468" width="112" height="112"/>
  <object id="5" type="space" x="668" y="468" width="112" height="112"/>
  <object id="6" type="space" x="808" y="468" width="112" height="112"/>
  <object id="7" type="space" x="808" y="328" width="112" height="112"/>
  <object id="8" type="space" x="668" y="328" width="112" height="112"/>
  <object id="9" type="space" x="528" y="328" width="112" height="112"/>
  <object id="10" type="space" x="388" y="328" width="112" height="112"/>
  <object id="11" type="space" x="248" y="328" width="112" height="112"/>
  <object id="12" type="space" x="108" y="328" width="112" height="112"/>
  <object id="13" type="space" x="108" y="188" width="112" height="112"/>
  <object id="14" type="space" x="248" y="188" width="112" height="112"/>
  <object id="15" type="space" x="388" y="188" width="112" height="112"/>
  <object id="16" type="space" x="528" y="188" width="112" height="112"/>
  <object id="17" type="space" x="668" y="188" width="112" height="112"/>
  <object id="18" type="space" x="808" y="188" width="112" height="112"/>
 </objectgroup>
 <objectgroup id="3" name="Ways">
  <object id="19" type="path" x="164" y="524">
   <polyline points="0,0 700,0 700,-140 0,-140 0,-280 700,-280"/>
  </object>
 </objectgroup>
 <objectgroup id="4" name="Jumps">
  <object id="20" type="jump" x="444" y="524">
   <polyline points="0,0 0,-140"/>
  </object>
 </objectgroup>
</map>
