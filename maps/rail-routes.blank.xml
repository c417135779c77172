<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="38" height="20" tilewidth="28" tileheight="28" infinite="0" backgroundcolor="#e9dfba" nextlayerid="5" nextobjectid="1">
 <properties>
  <property name="game" value="rail-routes"/>
 </properties>
 <tileset firstgid="1" source="rail-routes.tsx"/>
 <imagelayer id="1" name="Picture"/>
 <objectgroup id="2" name="Scenery"/>
 <objectgroup color="#ff3d7f" id="3" name="Routes"/>
 <objectgroup color="#ffd24a" id="4" name="Cities"/>
</map>
