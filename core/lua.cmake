# Lua, compiled from its source as `sim/scripts/lua.h` describes. The changes below call the
# functions of `sim/scripts/lua_hooks.h.in`.

# Another version would count its steps differently.
dabble_find_source(lua PINNED "LUA_VERSION_RELEASE[^0-9]*\"4\"" PINNED_IN src/lua.h
  URL https://www.lua.org/ftp/lua-5.4.4.tar.gz
  SHA256 164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61)
if(NOT EXISTS ${lua_folder}/src/lvm.c)
  message(FATAL_ERROR "DABBLE_LUA_SOURCE: ${lua_folder} does not hold the source of Lua")
endif()

set(lua_machine lctype lopcodes lmem lzio lobject ltm lstring ltable lfunc lgc ldo lvm)
set(lua_rest lstate llex lcode lparser ldebug lapi lauxlib lbaselib lmathlib lstrlib ltablib lutf8lib)
foreach(file IN LISTS lua_machine lua_rest)
  file(READ ${lua_folder}/src/${file}.c ${file})
endforeach()

function(dabble_change_lua file old new)
  string(FIND "${${file}}" "${old}" found)
  if(found EQUAL -1)
    message(FATAL_ERROR "${lua_folder}/src/${file}.c is not that of Lua 5.4.4: it lacks ${old}")
  endif()
  string(REPLACE "${old}" "${new}" changed "${${file}}")
  set(${file} "${changed}" PARENT_SCOPE)
endfunction()

# Puts `code` in front of `line`.
macro(dabble_precede_lua file line code)
  dabble_change_lua(${file} "${line}" "${code} ${line}")
endmacro()

# Time: each instruction is a step, and so is each part of what one instruction may do at length.
dabble_change_lua(lvm "i = *(pc++);"
  "i = *(pc++); if (l_unlikely(--L->hookcount < 0)) halfProtect(refuseSteps(L));")
dabble_change_lua(lvm "l_strcmp(tsvalue(l), tsvalue(r))" "compareText(L, tsvalue(l), tsvalue(r))")
dabble_change_lua(lvm "return luaS_eqlngstr(" "if (L) charge(L, vslen(t1) / 64); return luaS_eqlngstr(")
dabble_change_lua(lvm "(luaO_str2num(svalue(obj)" "(vslen(obj) <= 200 && luaO_str2num(svalue(obj)")
dabble_change_lua(lvm "MAXTAGLOOP\t2000" "MAXTAGLOOP 32")
dabble_change_lua(ldo "n = (*f)(L);" "enterFunction(L, func); n = (*f)(L); charge(L, n);")
dabble_precede_lua(ltm "wanted = nextra;" "charge(L, nextra);")
dabble_precede_lua(ltable "Node *f = getfreepos(t);" "limitChain(L, mp);")
dabble_change_lua(lapi "lua_geti (lua_State *L, int idx, lua_Integer n) {"
  "lua_geti (lua_State *L, int idx, lua_Integer n) { spend(L, 1);")
dabble_precede_lua(lstrlib "if (p != ms->p_end) {" "spend(ms->L, 1 + (ms->p_end - p) / 8);")
dabble_precede_lua(lstrlib "if (s >= ms->src_end)" "spend(ms->L, 1 + (ep - p) / 8);")
dabble_precede_lua(lstrlib "if (l_unlikely(p >= ms->p_end - 1))" "spend(ms->L, (ms->src_end - s) / 4);")
dabble_precede_lua(lstrlib "if ((size_t)(ms->src_end-s) >= len &&" "spend(ms->L, len / 64);")
dabble_precede_lua(lstrlib "const char *s2 = lmemfind(" "spend(L, ls / 4 * (1 + lp / 64));")
dabble_change_lua(lstrlib "if (n <= 0)\n    lua_pushliteral" "if (n <= 0 || l + lsep == 0)\n    lua_pushliteral")
dabble_change_lua(lstrlib "l_unlikely(l + lsep < l || l + lsep > MAXSIZE / n)"
  "n > 2 * longestString || (lua_Integer)(l + lsep) * n - (lua_Integer)lsep > longestString")

# Memory is counted in sizes that are the same on every platform.
dabble_precede_lua(lgc "o->marked = luaC_white(g);" "if (tt != LUA_VSHRSTR && tt != LUA_VUSERDATA) allot(L, 64);")
dabble_precede_lua(lfunc "LClosure *c = gco2lcl(o);" "allot(L, 8 * nupvals);")
dabble_precede_lua(lstring "TString *ts = createstrobj(L, l, LUA_VLNGSTR" "limitString(L, l); allot(L, l);")
dabble_precede_lua(ltable "unsigned int oldasize = setlimittosize(t);"
  "allot(L, 16LL * newasize + 32LL * nhsize);")
dabble_precede_lua(lauxlib "if (B->size - B->n >= sz)" "limitString(B->L, B->n + sz); spend(B->L, 1);")

# What was made at load cannot be changed.
dabble_precede_lua(lvm "setobj(L, uv->v, s2v(ra));"
  "if (l_unlikely(isFrozen(uv))) halfProtect(refuseLocal(L, cl->p, GETARG_B(i)));")
dabble_precede_lua(lvm "luaH_finishset(L, h, key, slot, val);" "if (isFrozen(h)) refuseChange(L, key);")
dabble_change_lua(lvm "luaV_finishfastset(L, upval, slot, rc);"
  "{ halfProtect(checkChange(L, upval, rb)); luaV_finishfastset(L, upval, slot, rc); }")
dabble_change_lua(lvm "luaV_finishfastset(L, s2v(ra), slot, rc);"
  "{ if (l_unlikely(isFrozen(hvalue(s2v(ra))))) halfProtect(checkChange(L, s2v(ra))); luaV_finishfastset(L, s2v(ra), slot, rc); }")
dabble_precede_lua(lvm "luaV_finishfastset(L, t, slot, val);" "checkChange(L, t);")
dabble_precede_lua(lapi "luaV_finishfastset(L, t, slot," "checkChange(L, t);")

# A handle's fields are read and written without the cost of a call.
dabble_precede_lua(lvm "tm = luaT_gettmbyobj(L, t, TM_INDEX);"
  "if (ttislightuserdata(t)) return readField(L, t, key, val);")
dabble_precede_lua(lvm "tm = luaT_gettmbyobj(L, t, TM_NEWINDEX);"
  "if (ttislightuserdata(t)) return writeField(L, t, key, val);")

# Nothing may show an address, the clock or when garbage is collected.
dabble_change_lua(lauxlib "\"%s: %p\", kind, lua_topointer(L, idx)" "\"%s\", kind")
dabble_change_lua(lstrlib "lua_topointer(L, arg)" "NULL")
dabble_change_lua(lgc "gfasttm(g, h->metatable, TM_MODE)" "NULL")
dabble_change_lua(lgc "gfasttm(g, mt, TM_GC)" "NULL")
dabble_change_lua(lmathlib "  setrandfunc(L);" "")

dabble_change_lua(ldo "try { a }" "try { a endTry(); }")

# Compiled code is neither written nor read.
dabble_change_lua(ldo "cl = luaU_undump(L, p->z, p->name);" "cl = NULL;")
dabble_change_lua(lapi "luaU_dump(L, getproto(o), writer, data, strip)" "1")

configure_file(sim/scripts/lua_hooks.h.in ${PROJECT_BINARY_DIR}/generated/lua_hooks.h COPYONLY)
# Debian's luaconf.h includes this header of its packaging, for the paths of modules.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/lua5.4-deb-multiarch.h CONTENT "")
foreach(part machine rest)
  set(lua_${part}_text "")
  foreach(file IN LISTS lua_${part})
    string(APPEND lua_${part}_text "#line 1 \"${file}.c\"\n${${file}}\n#undef next\n")
  endforeach()
  configure_file(sim/scripts/lua_${part}.cpp.in ${PROJECT_BINARY_DIR}/generated/lua_${part}.cpp @ONLY)
endforeach()

add_library(dabble_lua STATIC ${PROJECT_BINARY_DIR}/generated/lua_machine.cpp
                              ${PROJECT_BINARY_DIR}/generated/lua_rest.cpp)
set_target_properties(dabble_lua PROPERTIES EXPORT_NAME lua UNITY_BUILD OFF)
target_include_directories(dabble_lua SYSTEM PUBLIC $<BUILD_INTERFACE:${lua_folder}/src>)
target_link_libraries(dabble_lua PRIVATE dabble::model)
target_compile_options(dabble_lua PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/w,-w>)
if(NOT MSVC)
  set_source_files_properties(${PROJECT_BINARY_DIR}/generated/lua_rest.cpp PROPERTIES COMPILE_OPTIONS -Os)
endif()

# Lua's licence is the comment at the end of its header.
file(READ ${lua_folder}/src/lua.h lua_licence)
string(REGEX MATCH "[*] Copyright [(]C[)] 1994.*SOFTWARE[.]\n" lua_licence "${lua_licence}")
string(REGEX REPLACE "[*] ?" "" lua_licence "${lua_licence}")
set(DABBLE_LUA_LICENCE ${PROJECT_BINARY_DIR}/generated/lua-licence.txt CACHE INTERNAL "")
file(CONFIGURE OUTPUT ${DABBLE_LUA_LICENCE} CONTENT "${lua_licence}")
