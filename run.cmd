@echo off
rem run [FILE] opens the editor on Windows. run test and run app are for developers.
rem Other arguments are passed on.
setlocal
set "here=%~dp0"
set "own=%here%.venv\Scripts\python.exe"
set "same=import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))"
"%own%" -c "%same%" "%here%pyproject.toml" "%here%.venv\installed.toml" >nul 2>&1
if "%errorlevel%"=="0" goto ready

set "recent=import sys; sys.exit(sys.version_info < (3, 11))"
if defined PYTHON goto named
set "base=py -3"
%base% -c "%recent%" >nul 2>&1
if "%errorlevel%"=="0" goto setup
set "PYTHON=python"
:named
set base="%PYTHON:"=%"
%base% -c "%recent%" >nul 2>&1
if "%errorlevel%"=="0" goto setup
echo This needs Python 3.11 or later. Install one, and name it if need be: 1>&2
echo set PYTHON=C:\Python312\python.exe 1>&2
goto failed

:setup
echo Setting up. This happens once and takes a few minutes. 1>&2
%base% -m venv "%here%.venv" 1>&2
if not "%errorlevel%"=="0" goto failed
"%own%" -m pip install --quiet --disable-pip-version-check --editable "%here%.[dev]" 1>&2
if not "%errorlevel%"=="0" goto offline
copy /y "%here%pyproject.toml" "%here%.venv\installed.toml" >nul

:ready
if "%~1"=="test" goto test
if "%~1"=="app" goto app
"%own%" "%here%main.py" %*
exit /b %errorlevel%

:test
cd /d "%here%"
"%own%" -c "import sys, pytest; sys.exit(pytest.main(sys.argv[2:]))" %*
exit /b %errorlevel%

:app
cd /d "%here%"
"%own%" -m pip install --quiet --disable-pip-version-check --editable ".[app]" 1>&2
if not "%errorlevel%"=="0" goto offline
"%own%" -m PyInstaller -y .ci\app.spec
exit /b %errorlevel%

:offline
echo The libraries could not be installed. Check the network. 1>&2
:failed
rem After a double-click, the message would vanish with its window.
if "%~1"=="" pause
exit /b 1
