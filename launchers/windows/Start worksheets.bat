@echo off
"%~dp0worksheets.exe" app || pause
