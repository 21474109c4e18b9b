@echo off
rem Opens Hex to the local network, and shows its address.
if not exist "%~dp0hex-server.exe" echo Extract the whole archive first, and then start this file. & pause & exit /b 1
"%~dp0hex-server.exe" --lan %* || pause
